"""dbt's command line, in a process that ends with the one that started it."""

import os
import threading
import time


def _exit_with_parent(parent: int) -> None:
    """Or a build that was killed would leave dbt holding the database."""
    while os.getppid() == parent:
        time.sleep(0.2)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_exit_with_parent, args=[os.getppid()], daemon=True).start()
    from dbt.cli.main import cli  # slow, so only once the parent is known

    cli(prog_name="dbt")
