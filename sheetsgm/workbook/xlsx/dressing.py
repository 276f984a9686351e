"""A `Dressing` on an openpyxl sheet."""

import re
from typing import Any

from openpyxl.chart import LineChart, Reference
from openpyxl.formatting.formatting import ConditionalFormattingList
from openpyxl.formatting.rule import Rule
from openpyxl.styles import PatternFill
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.utils import quote_sheetname
from openpyxl.workbook import Workbook
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from sheetsgm.workbook.dressing import Chart, Dressing, Dropdown, Highlight, Strip
from sheetsgm.workbook.grid import a1, letters, storable

_LONGEST_LIST = 255  # Excel calls a file with a longer dropdown, or a longer text in a formula, corrupt
_LAST_ROW = 5000


def dress(book: Workbook, sheet: Worksheet, dressing: Dressing) -> None:
    if dressing.tab_color:
        sheet.sheet_properties.tabColor = "FF" + dressing.tab_color
    if dressing.bare:
        sheet.sheet_view.showGridLines = False
    if dressing.warning:
        # Excel's protection cannot merely warn, but a rule that nothing passes can.
        rule = DataValidation(type="custom", formula1="FALSE", errorStyle="warning", showErrorMessage=True)
        rule.error = dressing.warning[:_LONGEST_LIST]
        _validate(sheet, f"A1:Z{_LAST_ROW}", rule)
    for dropdown in dressing.dropdowns:
        _dropdown(book, sheet, dropdown)
    if dressing.highlights:
        _highlight(sheet, dressing.highlights)
    if dressing.charts:
        _charts(book, sheet, dressing.charts)


def _area(strip: Strip, fixed: str = "") -> str:
    column = fixed + letters(strip.column) + fixed
    return f"{column}{strip.top + 1}:{column}{strip.bottom or _LAST_ROW}"


def _validate(sheet: Worksheet, area: str, rule: DataValidation) -> None:
    rule.add(area)
    rules = sheet.data_validations
    rules.dataValidation = [*(other for other in rules.dataValidation if other.sqref != rule.sqref), rule]


def _dropdown(book: Workbook, sheet: Worksheet, dropdown: Dropdown) -> None:
    choices = '"' + ",".join(dropdown.options).replace('"', '""') + '"'
    if dropdown.source:
        # By name: Excel saves a list from another tab in a form that openpyxl drops.
        title, strip = dropdown.source
        choices = "All_" + re.sub(r"\W", "_", title)
        book.defined_names[choices] = DefinedName(choices, attr_text=f"{quote_sheetname(title)}!{_area(strip, '$')}")
    if len(choices) <= _LONGEST_LIST and not any("," in option for option in dropdown.options):
        _validate(sheet, _area(dropdown.where), DataValidation(type="list", formula1=choices, allow_blank=True))


def _highlight(sheet: Worksheet, highlights: list[Highlight]) -> None:
    new: dict[tuple[str, str], Any] = {}
    for highlight in (highlight for highlight in highlights if 2 * len(highlight.text) < _LONGEST_LIST):
        cell, text = a1((highlight.where.top, highlight.where.column)), storable(highlight.text).replace('"', '""')
        formula = f'ISNUMBER(SEARCH("{text}",{cell}))' if highlight.partly else f'{cell}="{text}"'
        fill = PatternFill("solid", bgColor="FF" + highlight.fill)
        new[_area(highlight.where), formula] = Rule("expression", formula=[formula], dxf=DifferentialStyle(fill=fill))
    old = [(str(span.sqref), rule) for span in sheet.conditional_formatting for rule in span.rules]
    kept = [(area, rule) for area, rule in old if (area, "".join(rule.formula[:1])) not in new]
    sheet.conditional_formatting = ConditionalFormattingList()
    ranked = [*((area, rule) for (area, _), rule in reversed(new.items())), *sorted(kept, key=lambda k: k[1].priority)]
    for priority, (area, rule) in enumerate(ranked, 1):
        rule.priority = priority
        sheet.conditional_formatting.add(area, rule)


def _charts(book: Workbook, sheet: Any, charts: list[Chart]) -> None:
    """A file gives charts no id, so ours are known by the tab that they draw from."""
    source = book[charts[0].source]
    ours = [
        old
        for old in sheet._charts
        if any(s.val and s.val.numRef and source.title in s.val.numRef.f for s in old.series)
    ]
    sheet._charts = [old for old in sheet._charts if not any(old is own for own in ours)]
    for index, chart in enumerate(charts):
        lines = LineChart()
        lines.title, lines.width, lines.height, lines.visible_cells_only = chart.title, 17, 8.2, False
        lines.title.overlay = lines.x_axis.delete = lines.y_axis.delete = False  # type: ignore[union-attr]
        lines.add_data(
            Reference(source, chart.left + 2, 1, chart.left + 1 + len(chart.colors), chart.height),
            titles_from_data=True,
        )
        lines.set_categories(Reference(source, chart.left + 1, 2, chart.left + 1, chart.height))
        for series, color in zip(lines.series, chart.colors, strict=True):
            series.smooth, series.graphicalProperties.line.solidFill = False, color
        sheet.add_chart(lines, ours[index].anchor if index < len(ours) else a1(chart.anchor))
