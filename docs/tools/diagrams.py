"""Step-through diagrams."""


def player(name: str) -> str:
    return f'<div class="diagram" id="{name}"></div>'
