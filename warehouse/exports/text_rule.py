"""What may leave the warehouse without `--with-text`, in an export or a report."""

TEXT_RULE = (
    "Without --with-text, nothing holds a passage of a novel, or its words in their order: only "
    "names, headings, counts, scores and short lists of words."
)
WITH_TEXT_HELP = "Include the novels' text, and all that would let a reader rebuild it."
WITH_TEXT_WARNING = "This holds the novels' text. Share it only if their copyright allows."

# These are written without spaces, so that one of our words is a whole clause.
UNSPACED_LANGUAGES = ("bo", "dz", "ja", "km", "lo", "my", "th", "zh")
