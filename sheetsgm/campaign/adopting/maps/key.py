"""The key picture, by which a GM checks what was found."""

from PIL import Image, ImageDraw

from sheetsgm.campaign.adopting.maps.survey import Survey
from sheetsgm.report.maps import lettering, png

_ROOM = 75  # pixels across each province's share of the page
_NARROWEST, _WIDEST = 1400, 4000
_LINK, _CORNER = (214, 60, 40), (40, 90, 220)


def draw(survey: Survey) -> bytes:
    """Each province has its name, and a line to each of its neighbors."""
    picture = survey.picture
    share = (picture.width * picture.height / len(survey.provinces)) ** 0.5
    longest = min(_WIDEST, max(_NARROWEST, min(max(picture.size), 2000), max(picture.size) * _ROOM / share))
    scale = longest / max(picture.size)
    size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
    page = picture.resize(size, Image.Resampling.BOX, reducing_gap=1).point(lambda level: 255 - (255 - level) * 0.6)
    pen, type_size = ImageDraw.Draw(page), round(min(26, max(13, share * scale / 7)))
    for one, other in survey.corners:
        pen.line([at * scale for at in (one.x, one.y, other.x, other.y)], _CORNER)
    for province in survey.provinces:
        for other in province.borders:
            pen.line([at * scale for at in (province.x, province.y, other.x, other.y)], _LINK)
    for province in survey.provinces:
        name = lettering.shortened(province.name, 10 * type_size, type_size, True)
        half = lettering.length(name, type_size, True) / 2
        corner = min(max(1, province.x * scale - half), size[0] - 2 * half), province.y * scale - type_size / 2
        lettering.write(page, corner, name, type_size, bold=True, halo=True)
    return png.encode(page, is_ours=False)
