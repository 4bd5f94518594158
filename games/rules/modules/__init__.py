"""Rules that some editions have and others lack. An edition lists the ones that it uses."""
