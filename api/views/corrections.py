"""What the table may want to correct."""

from django.urls import URLPattern

routes: list[URLPattern] = []
