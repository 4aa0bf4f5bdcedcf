"""Let pytest run the lesson checks, which are not written for it."""

from coach.pytest_plugin import KitChecks


def pytest_configure(config):
    name = config.getoption("--file")
    file = name and config.invocation_params.dir / name
    config.pluginmanager.register(KitChecks(file))
