"""Telling what a file is from what is in it. No reader opens a path or an address."""

from charset_normalizer import from_bytes

from demesne.maps import delimited, text_mapper, workbooks, worldographer
from demesne.maps.sketch import Bounds, Sketch
from demesne.rules.refusal import InvalidInput

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_PICTURE = "a picture, which holds no hexes to read. Import the file that it was made from"
_OTHER_KINDS = {
    b"\x89PNG": _PICTURE,
    b"\xff\xd8\xff": _PICTURE,
    b"%PDF": "a PDF. Import the file that it was made from",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file. Save it as xlsx or CSV",
    b"\xac\xed": "a Hexographer map. Open it in Worldographer, and save it as .wxx",
}


def read(content: bytes, bounds: Bounds) -> Sketch:
    bounds.require("max_map_bytes", len(content), "The file's size")
    sketch = _read(content, bounds)
    if not sketch.tiles:
        raise InvalidInput(" ".join(["The file holds no hexes.", *sketch.notes]))
    return sketch


def _read(content: bytes, bounds: Bounds) -> Sketch:
    if not content.strip():
        raise InvalidInput("The file is empty.")
    if content.startswith(b"\x1f\x8b"):
        return worldographer.read(content, bounds)
    if content.startswith(b"PK\x03\x04"):
        return workbooks.read(content, bounds)
    for signature, kind in _OTHER_KINDS.items():
        if content.startswith(signature):
            raise InvalidInput(f"This is {kind}.")
    # Any UTF-8 is also Windows-1252 gibberish, which the detector's own ranking sometimes prefers.
    readings = from_bytes(content, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False)
    decoded = min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding), default=None)
    if decoded is None or "\0" in (text := str(decoded)):
        raise InvalidInput(
            "This is not a workbook, a Worldographer map, or text in UTF-8, UTF-16 or Windows-1252."
        )
    is_text_mapper = text_mapper.recognises(text) and not delimited.has_headings(text)
    sketch = text_mapper.read(text, bounds) if is_text_mapper else delimited.read(text, bounds)
    if decoded.encoding == "cp1252" and not text.isascii():
        sketch.note("The text was read as Windows-1252. If its letters look wrong, save it as UTF-8")
    return sketch
