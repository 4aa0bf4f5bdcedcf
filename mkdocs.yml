site_name: Gridcade
site_description: Build Snake, Minesweeper and Tetris in Python, one checked lesson at a time.
use_directory_urls: false # so that links work when the site is opened from disk
exclude_docs: /tools/
hooks: [docs/tools/hook.py]
watch: [games, lessons]

# An entry that ends in / is filled in from that course's outline.
nav:
  - Start:
      - index.md
      - setup.md
      - errors.md
      - glossary.md
  - Snake: snake/
  - Minesweeper: minesweeper/
  - Tetris: tetris/
  - Teachers:
      - teachers/index.md
      - teachers/rubric.md
      - Snake: teachers/snake/
      - Minesweeper: teachers/minesweeper/
      - Tetris: teachers/tetris/
  - Reference:
      - reference/window.md
      - reference/learn.md
      - reference/report.md
      - reference/playing.md
      - reference/snake.md
      - reference/minesweeper.md
      - reference/tetris.md
      - reference/positions.md
      - reference/shapes.md
      - reference/bots.md
      - reference/speed.md
      - architecture.md

theme:
  name: material
  custom_dir: docs/tools/theme
  font: false # a web font would be an outside request
  logo: assets/logo.svg
  favicon: assets/logo.svg
  features:
    - content.code.copy
    - content.tabs.link
    - navigation.footer
    - navigation.tabs
    - toc.integrate
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to dark }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to light }

extra:
  generator: false
extra_css:
  - assets/palette.css # made from games/ui/theme.py
  - assets/site.css
  - assets/boards.css
  - assets/print.css

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - tables
  - toc: { permalink: true, toc_depth: 2 }
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.keys
  - pymdownx.superfences
  - pymdownx.tabbed: { alternate_style: true }

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
