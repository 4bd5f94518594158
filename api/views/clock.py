"""The game's clock, and the notes and photos of a pause."""

from django.urls import URLPattern

routes: list[URLPattern] = []
