"""The yardstick: a stock DRF view that inserts one row, in the service's own process and database.

with Service(folder, DJANGO_SETTINGS_MODULE=bare.SETTINGS) as service:
    service.call(bare.PATH, bare.BODY)
"""

SETTINGS = "benchmarks.bare.settings"
PATH = "/bare/"
BODY = {"text": "One row"}
