"""Columns and references that several tables share."""

from warehouse.declaration import integer, text

WORK_ID = text("work_id", "The work. See `works`.")
CHAPTER_NO = integer("chapter_no", "The chapter, from 1 in reading order within the work.")
PARAGRAPH_NO = integer("paragraph_no", "The paragraph, from 1 in reading order within the work.")
SENTENCE_NO = integer("sentence_no", "The sentence, from 1 in reading order within the work.")
BIN_NO = integer("bin_no", "The bin, from 1 in reading order within the work.")
ENTITY_ID = text("entity_id", "The entity: a slug of its name, unique within the work.")
FIRST_TOKEN_NO = integer("first_token_no", "Its first token.")
LAST_TOKEN_NO = integer("last_token_no", "Its last token.")
WORD_COUNT = integer("word_count", "Its words: the tokens with `is_word`.")
HEAD_TOKEN_NO = integer("token_no", "Its head word: `sister` in `his elder sister`.")
FORM = text("form", "`name`, `description` or `pronoun`.")
SOURCE_NAME = text("source_name", "The name of its file, or of its first volume's.")
SOURCE_PATH = text("source_path", "Where that file is, under `texts/`.")
TITLE = text("title", "From `metadata.csv`, else the file's text, else the file's name.")
AUTHOR = text("author", "From `metadata.csv`, else the file's text.", optional=True)
YEAR = integer("year", "Of first publication; never the date of an upload.", optional=True)
YEAR_SOURCE = text("year_source", "Where the year came from.", optional=True)
LANGUAGE = text("language", "ISO 639-1 code. Only works in `en` have tags, parses and speakers.")
SERIES = text("series", "From `metadata.csv`, else the collection split into it.", optional=True)

TO_CHAPTER = {"chapter_no": ("chapters", "chapter_no")}
TO_PARAGRAPH = {"paragraph_no": ("paragraphs", "paragraph_no")}
TO_ENTITY = {"entity_id": ("entities", "entity_id")}
TO_TOKEN = {"token_no": ("tokens", "token_no")}
TO_UTTERANCE = {"utterance_no": ("utterances", "utterance_no")}
