site_name: Game trees
# Instant navigation works only at this address.
site_url: !ENV [SITE_URL, "http://127.0.0.1:8000/"]

extra_javascript:
  - stone-game.js
extra_css:
  - stone-game.css

theme:
  name: material
  font: false
  features:
    - navigation.instant
    - navigation.footer
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      toggle:
        icon: material/weather-night
        name: Switch to dark
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      toggle:
        icon: material/weather-sunny
        name: Switch to light

nav:
  - index.md
  - cache.md
  - tour.md
