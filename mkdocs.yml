site_name: Gridcade
site_description: Build Snake, Minesweeper and Tetris in Python, one checked lesson at a time.
use_directory_urls: false # so that links work when the site is opened from disk
exclude_docs: |
  /tools/
  /projects/*/project.py
  __pycache__/
hooks: [docs/tools/hook.py]
watch: [games, lessons]

# COURSES is filled in from the outlines, and * with the pages that are not named here.
# A section with no pages is left out.
nav:
  - Start:
      - index.md
      - setup.md
      - errors.md
      - glossary.md
      - "*.md"
  - COURSES
  - Projects:
      - projects/index.md
      - projects/remix.md
      - projects/rocks/brief.md
      - projects/wrap-round/brief.md
      - projects/test-snake/brief.md
      - projects/chording/brief.md
      - projects/undo/brief.md
      - projects/test-minesweeper/brief.md
      - projects/ghost/brief.md
      - projects/hold/brief.md
      - projects/test-tetris/brief.md
  - Teachers:
      - teachers/index.md
      - teachers/*.md
      - teachers/COURSES
      - Projects:
          - teachers/projects/*.md
  - Reference:
      - reference/window.md
      - reference/learn.md
      - reference/questions.md
      - reference/class.md
      - reference/report.md
      - reference/systems.md
      - reference/playing.md
      - reference/snake.md
      - reference/minesweeper.md
      - reference/tetris.md
      - reference/positions.md
      - reference/shapes.md
      - reference/bots.md
      - reference/speed.md
      - reference/*.md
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
    - navigation.prune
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
      toggle: { icon: material/format-line-spacing, name: Switch to tinted with wider spacing }
    - scheme: tinted
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to light }

extra:
  generator: false
  homepage: index.html # or, from disk, the logo opens a list of files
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
  - pymdownx.highlight: { line_spans: line }
  - pymdownx.keys
  - pymdownx.superfences
  - pymdownx.tabbed: { alternate_style: true }

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
