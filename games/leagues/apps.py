from importlib import import_module

from django.apps import AppConfig


class LeaguesConfig(AppConfig):
    name = "games.leagues"

    def ready(self) -> None:
        """Tasks are sent by name, so a process that only sends them must know them too."""
        import_module(f"{self.name}.tasks")
        import_module(f"{self.name}.results.reopening")  # it listens to the tables
