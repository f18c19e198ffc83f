"""`make test-galaxy`: lint the wrappers, and run their tests on a throw-away Galaxy."""

from local_galaxy import WRAPPERS, galaxy_with_checkout
from processes import STATE, run, scratch_folder
from tool_tests import check_cache_is_reused


def main() -> None:
    # The linter does not follow the links to lib/ and tools/. test-shed lints the real files.
    run("planemo", "lint", "--skip=RequiredFilesExist", *WRAPPERS.values())
    with scratch_folder() as folder, galaxy_with_checkout(folder) as galaxy:
        run(
            *("planemo", "test", "--engine=external_galaxy", "--no_shed_install"),
            *("--galaxy_url", galaxy.url),
            *("--galaxy_admin_key", galaxy.key, "--galaxy_user_key", galaxy.key),
            *("--test_output", STATE / "tests.html", "--test_output_json", STATE / "tests.json"),
            *WRAPPERS.values(),
        )
        check_cache_is_reused(galaxy, next(iter(WRAPPERS)))


if __name__ == "__main__":
    main()
