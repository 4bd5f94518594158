from importlib import import_module

from django.apps import AppConfig


class AnalysisConfig(AppConfig):
    name = "games.analysis"

    def ready(self) -> None:
        """Tasks are sent by name, so a process that only sends them must know them too."""
        import_module(f"{self.name}.tasks")
