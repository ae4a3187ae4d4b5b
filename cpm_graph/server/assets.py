"""Where the pages' own files are."""

from pathlib import Path

from cpm_graph import reports

PAGE = Path(__file__).parent / "page"
REPORT_STYLE = Path(reports.__file__).parent / "templates" / "report.css"
