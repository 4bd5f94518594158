"""How the dice have fallen."""

from django.urls import URLPattern

routes: list[URLPattern] = []
