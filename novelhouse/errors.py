import errno
import os

OUT_OF_SPACE = (
    "The disk is full, or a quota is reached. What was finished is kept. Free some space and run "
    "the command again; a corpus takes about 55 bytes a word."
)


class ProjectError(Exception):
    """Something the user must put right. The message says where, what, and what to do next."""


def is_out_of_space(error: BaseException) -> bool:
    """DuckDB and dbt pass on only the system's words for it."""
    codes = (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)
    return any(os.strerror(code) in str(error) for code in codes)
