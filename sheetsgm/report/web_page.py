"""A post as one HTML file that needs nothing else."""

import base64
import html
from collections.abc import Sequence

_STYLE = """
body { font: 17px/1.5 Georgia, serif; color: #26221d; background: #faf7f0 }
body { max-width: 54em; margin: 2em auto; padding: 0 1em }
h1, h2 { font-weight: normal; line-height: 1.2 }
h1 { font-size: 2.1em; margin: 0 0 .6em }
h2 { font-size: 1.4em; margin: 1.4em 0 .4em; padding-bottom: .15em; border-bottom: 1px solid #cfc6b4 }
h3 { font-size: 1.05em; margin: 1em 0 .2em; font-variant: small-caps; letter-spacing: .04em }
details { margin: .5em 0; font-size: .92em }
summary { cursor: pointer; font-weight: bold }
p { margin: 0; overflow-wrap: anywhere }
p.gap { margin-top: .8em }
p.item { padding-left: 1em; text-indent: -.65em }
img { width: 100%; margin-bottom: .8em; border: 1px solid #cfc6b4 }
table { border-collapse: collapse; margin: .5em 0; font-size: .92em }
th, td { text-align: left; vertical-align: top; padding: .2em 1.2em .2em 0; border-bottom: 1px solid #e6dfcf }
small { color: #6b6458 }
"""
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def web_page(title: str, lines: Sequence[str], picture: bytes | None) -> str:
    body, after_gap = list[str](), False
    for line in lines:
        if line.startswith(("<h2>", "<h3>", "<table>", "<details>", "</details>")):
            body.append(line if body else line.replace("h2>", "h1>"))
        elif line.strip():
            classes = " ".join(["gap"] * after_gap + ["item"] * line.startswith("•"))
            body.append(f'<p class="{classes}">{line}</p>' if classes else f"<p>{line}</p>")
        after_gap = not line.strip()
    if picture:
        body.insert(1, f'<img alt="The map" src="data:image/png;base64,{base64.b64encode(picture).decode()}">')
    head = (
        '<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        f"<title>{html.escape(title)}</title>\n<style>{_STYLE}</style>\n<body>"
    )
    return "\n".join([head, *body, "</body>\n</html>\n"])
