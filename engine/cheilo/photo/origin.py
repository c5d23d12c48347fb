"""The metadata that says a picture was made by Cheilo and not by a camera."""

from html import escape

from PIL import Image

# Stored in users' files: these two never change.
SIMULATION = "cheilo-simulation"
PHANTOM = "cheilo-phantom"

# IPTC's terms, which photo managers understand.
_SOURCE_TYPES = {SIMULATION: "compositeSynthetic", PHANTOM: "algorithmicMedia"}
_XMP = """<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:Iptc4xmpExt="http://iptc.org/std/Iptc4xmpExt/2008-02-29/" xmp:CreatorTool="Cheilo" dc:source="{origin}"
 Iptc4xmpExt:DigitalSourceType="http://cv.iptc.org/newscodes/digitalsourcetype/{source_type}">
<dc:description><rdf:Alt><rdf:li xml:lang="x-default">{description}</rdf:li></rdf:Alt></dc:description>
</rdf:Description></rdf:RDF></x:xmpmeta>"""


def xmp(origin: str, description: str) -> bytes:
    """An XMP packet for a picture of this origin."""
    text = escape("".join(character if character.isprintable() else " " for character in description))
    return _XMP.format(origin=origin, source_type=_SOURCE_TYPES[origin], description=text).encode()


def comment(origin: str) -> str:
    """The same fact for a plain comment field, in ASCII and in English whatever the language."""
    meaning = "Simulated picture" if origin == SIMULATION else "Synthetic face"
    return f"{meaning}, not a photo of a patient ({origin})"


def recorded_in(image: Image.Image) -> str | None:
    """`SIMULATION`, `PHANTOM`, or None for any other picture."""
    fields = "".join(str(image.info.get(key, "")) for key in ("xmp", "comment", "Comment"))
    return next((origin for origin in (SIMULATION, PHANTOM) if origin in fields), None)
