"""The landmarks' names, in marking order, and where each one lies."""

from cheilo.anatomy.cleft import SIDES, Cleft, Side, other_side
from cheilo.text import tr, translatable

EYES = ("en_r", "en_l")
BASE = ("al_r", "al_l", "sbal_r", "sbal_l", "sn", "cphi_r", "ls", "cphi_l", "ch_r", "ch_l", "sti")
_CLEFT_STEMS = ("noordhoff", "sill_medial", "sill_lateral", "free_medial", "free_lateral")
_OUTLINE_STEMS = ("nostril_medial", "nostril_top", "nostril_lateral", "vermilion", "lip_edge")
# Optional points that steer the outlines traced from the photo.
OUTLINE = tuple(f"{stem}_{side}" for side in SIDES for stem in _OUTLINE_STEMS)

_GUIDE = {
    "en": (translatable("Inner eye corner"), translatable("Where the eyelids meet, beside the nose.")),
    "al": (translatable("Widest point of the ala"), translatable("The outermost point of the nostril's wing.")),
    "sbal": (translatable("Alar base"), translatable("The lowest point of the ala, where it joins the lip.")),
    "sn": (translatable("Columellar base"), translatable("The middle of the crease between columella and lip.")),
    "cphi": (
        translatable("Peak of Cupid's bow"),
        translatable("On a cleft side, the peak on the medial element, as far from the low point as the sound peak."),
    ),
    "ls": (translatable("Low point of Cupid's bow"), translatable("On the vermilion border, between the two peaks.")),
    "ch": (translatable("Mouth corner"), translatable("Where the upper and lower lips meet.")),
    "sti": (translatable("Top of the lower lip"), translatable("The upper edge of the lower lip, at its middle.")),
    "noordhoff": (
        translatable("Noordhoff's point"),
        translatable("The future peak on the lateral lip: the last place with full vermilion and a white roll."),
    ),
    "sill_medial": (
        translatable("Top of the medial incision"),
        translatable("On the nostril floor, between the columella and the cleft."),
    ),
    "sill_lateral": (
        translatable("Top of the lateral incision"),
        translatable("On the nostril floor, between the cleft and the alar base."),
    ),
    "free_medial": (
        translatable("Foot of the medial incision"),
        translatable("On the lip's free border, across the vermilion from the cleft-side peak."),
    ),
    "free_lateral": (
        translatable("Foot of the lateral incision"),
        translatable("On the lip's free border, across the vermilion from Noordhoff's point."),
    ),
    "nostril_medial": (translatable("Inner end of the nostril"), translatable("On the rim, beside the columella.")),
    "nostril_top": (translatable("Top of the nostril"), translatable("On the upper rim, half way along it.")),
    "nostril_lateral": (translatable("Outer end of the nostril"), translatable("On the rim, inside the ala.")),
    "vermilion": (
        translatable("Vermilion border"),
        translatable("Where red lip meets skin, half way from the mouth corner to the peak."),
    ),
    "lip_edge": (
        translatable("Free border"),
        translatable("The lower edge of the upper lip, half way from the mouth corner to the peak."),
    ),
}


def cleft_names(side: Side) -> tuple[str, ...]:
    """The five points that an open side adds."""
    return tuple(f"{stem}_{side}" for stem in _CLEFT_STEMS)


def required_names(cleft: Cleft) -> tuple[str, ...]:
    """The points that a prediction for this cleft needs."""
    return BASE + tuple(name for side in cleft.open_sides for name in cleft_names(side))


def sutured_pairs(side: Side) -> tuple[tuple[str, str], ...]:
    """The (medial, lateral) points that the repair joins, from nostril floor to free border."""
    stems = (("sill_medial", "sill_lateral"), ("cphi", "noordhoff"), ("free_medial", "free_lateral"))
    return tuple((f"{medial}_{side}", f"{lateral}_{side}") for medial, lateral in stems)


def split_name(name: str) -> tuple[str, Side | None]:
    """A name's stem and side; midline points have no side."""
    for side in SIDES:
        if name.endswith(f"_{side}"):
            return name[:-2], side
    return name, None


def mirrored_name(name: str) -> str:
    """What a point is called once the photo is flipped."""
    stem, side = split_name(name)
    return f"{stem}_{other_side(side)}" if side else name


def point_title(name: str) -> str:
    """For example "Alar base, patient's left". A point that Cheilo does not know keeps its own name."""
    stem, side = split_name(name)
    if stem not in _GUIDE:
        return name
    title = tr(_GUIDE[stem][0])
    if side is None:
        return title
    return tr("{point}, patient's right", point=title) if side == "r" else tr("{point}, patient's left", point=title)


def point_help(name: str) -> str:
    """One sentence on where to put the point."""
    stem, _ = split_name(name)
    return tr(_GUIDE[stem][1]) if stem in _GUIDE else ""
