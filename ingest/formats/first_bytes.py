"""What a file is by its first bytes, whatever its name says."""

import re

from ingest.errors import UnreadableError

ZIP = b"PK\x03\x04"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_FOREIGN = {
    rb"%PDF-": "a PDF, which holds pages instead of paragraphs. "
    "Export its text to a .txt file, or find an EPUB, text or TEI edition.",
    rb"\{\\rtf": "in Rich Text Format. Open it in a word processor and save it as .docx.",
    _COMPOUND_FILE: "in Word's old .doc format or the like. Open it and save it as .docx.",
    rb".{60}(?:BOOKMOBI|TEXtREAd)|\xeaDRMION": "a Kindle book. "
    "Convert it to EPUB, for example with Calibre.",
    rb"\x1f\x8b|Rar!\x1a|7z\xbc\xaf|\xfd7zXZ|BZh\d1AY": "an archive of another kind than zip. "
    "Unpack it, and use the files inside.",
    rb"AT&TFORM": "a DjVu scan. Export its text to a .txt file.",
    rb"(?:From: .*?|)MIME-Version: 1.*?multipart/related": "a web archive (MHTML). "
    "Open it in a browser and save it as HTML only.",
}
_PROLOGUE = r"(?:\s|<\?[^<>]*>|<!--(?:(?!-->).)*-->)*+"
_HTML = re.compile(
    _PROLOGUE + r"<(?:!doctype\s+html|(?:html|head(?=>\s*<(?:title|meta)))[\s>])", re.I | re.S
)
_TEI = re.compile(_PROLOGUE + r"<(?:!DOCTYPE\s+)?(?:tei:)?(?:TEI|teiCorpus)(?:\.2)?[\s>]", re.S)
_HEAD_BYTES = 4096


def refuse_foreign(data: bytes) -> None:
    """Name the format and the cure, if it is a known one that cannot be read."""
    if data.startswith(_COMPOUND_FILE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise UnreadableError(
            "The document is protected by a password. Open it and save it without one."
        )
    for signature, what in _FOREIGN.items():
        if re.match(signature, data[:_HEAD_BYTES], re.DOTALL):
            raise UnreadableError(f"The file is {what}")


def markup_suffix(data: bytes) -> str | None:
    """The suffix that suits the file, if it opens as HTML or TEI does."""
    # Without its zero bytes and its mark, UTF-16 markup is ASCII.
    head = data[:_HEAD_BYTES].replace(b"\0", b"").decode("ascii", "ignore")
    return ".html" if _HTML.match(head) else ".tei" if _TEI.match(head) else None
