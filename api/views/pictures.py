"""What the map, the replay and the summary draw."""

from django.urls import URLPattern

routes: list[URLPattern] = []
