"""`--again` is for a second run on another database: it leaves out what would only be repeated."""

DATABASE_FIXTURES = {"db", "transactional_db", "live_server"}


def pytest_addoption(parser):
    parser.addoption(
        "--again", action="store_true", help="leave out the quick tests that use a browser or no database"
    )


def is_wanted_again(item):
    if item.get_closest_marker("slow"):
        return True
    uses_database = item.get_closest_marker("django_db") or DATABASE_FIXTURES & set(item.fixturenames)
    return uses_database and "browser" not in item.fixturenames


def pytest_collection_modifyitems(config, items):
    if config.getoption("--again"):
        config.hook.pytest_deselected(items=[item for item in items if not is_wanted_again(item)])
        items[:] = filter(is_wanted_again, items)
