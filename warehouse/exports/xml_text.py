import re

_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def xml_text(text: str) -> str:
    """XML has no way to write control characters. The length stays the same."""
    return _FORBIDDEN.sub("\N{REPLACEMENT CHARACTER}", text)
