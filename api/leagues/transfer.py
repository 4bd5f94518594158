"""Importing and exporting a league's rosters and results."""

from django.urls import URLPattern

routes: list[URLPattern] = []
