"""`make galaxy`: a Galaxy with our tools, whose histories last from one start to the next."""

import sys
from contextlib import suppress

from local_galaxy import ADMIN, galaxy_with_checkout
from processes import STATE


def main(port: int) -> None:
    folder = STATE / "server"
    print("Starting Galaxy, which takes about a minute.", flush=True)
    with suppress(KeyboardInterrupt), galaxy_with_checkout(folder, port) as galaxy:
        print(f"Log in at {galaxy.url}/login/start as {ADMIN} with password {galaxy.password}")
        print("Stop with Ctrl-C.", flush=True)
        galaxy.process.wait()
        sys.exit(f"Galaxy stopped by itself. Its logs are in {folder}")


if __name__ == "__main__":
    main(int(sys.argv[1]))
