"""The places of the campaign. Each has a sky, a skyline, and the colour of its mazes' walls."""

from typing import NamedTuple

# A lamp is a lantern in the sky, a firefly near the ground, or a star.
LANTERN = "lantern"
FIREFLY = "firefly"
STAR = "star"


class Shape(NamedTuple):
    """A shape is a file in assets/art/skyline, at its size on a large screen."""

    name: str
    width: float
    height: float


class Landscape(NamedTuple):
    sky: tuple[str, str, str]  # These run from the top down.
    light: str  # It glows on the horizon, and is the place's colour on the map.
    ground: str
    lamp: str
    landmark: Shape | None = None
    scenery: tuple[Shape, ...] = ()  # These stand to either side of the landmark.
    orb: str = ""  # A sun or a moon has this colour.
    walls: str = "#6c79c2"


_TEMPLE = Shape("temple", 700, 700)
_SHRINE = Shape("temple", 330, 330)
_MINARET = Shape("minaret", 76, 570)
_COLONNADE = Shape("colonnade", 720, 480)
_COLUMN = Shape("column", 96, 320)
_PAGODA = Shape("pagoda", 440, 660)
_TREE = Shape("tree", 300, 300)
_PYRAMID = Shape("pyramid", 900, 510)
_PALM = Shape("palm", 260, 338)
_GREAT_MILL = Shape("windmill", 470, 658)
_MILL = Shape("windmill", 250, 350)
_SUMMIT = Shape("peak", 1050, 700)
_PEAK = Shape("peak", 510, 340)
_DOLMEN = Shape("dolmen", 380, 304)
_MENHIR = Shape("menhir", 110, 248)
_COTTAGE = Shape("cottage", 300, 240)
_RUSHES = Shape("rushes", 240, 360)
_BRIDGE = Shape("bridge", 1100, 358)
_PINE = Shape("pine", 210, 420)
_TOPIARY = Shape("topiary", 170, 340)
_CASTLE = Shape("castle", 750, 650)
_ARENA = Shape("arena", 1100, 468)
_CYPRESS = Shape("cypress", 96, 416)
_SNAG = Shape("snag", 320, 384)
_PALACE = Shape("palace", 1040, 572)

# fmt: off
LANDSCAPES = {
    "temple": Landscape(("#12102e", "#3a1f55", "#823b52"), "#ff8a45", "#17122e", LANTERN,
                        _TEMPLE, (_MINARET, _SHRINE)),
    "ruins": Landscape(("#1a1420", "#43302f", "#86573a"), "#ffb060", "#1c1414", FIREFLY,
                       _COLONNADE, (_COLUMN, _CYPRESS), "#ffd9a0"),
    "garden": Landscape(("#1c1030", "#4a2450", "#96486e"), "#ff9ec0", "#1d1026", LANTERN,
                        _PAGODA, (_TREE,), "#ffe8f0"),
    "desert": Landscape(("#101a36", "#3d3350", "#9a6238"), "#ffc060", "#2a1a14", STAR,
                        _PYRAMID, (_PALM,), "#ffe2a8"),
    "mills": Landscape(("#0e1e34", "#234a5e", "#6a8060"), "#e8e08a", "#121e1c", FIREFLY,
                       _GREAT_MILL, (_MILL, _TREE)),
    "summit": Landscape(("#0a1230", "#23386a", "#6a74a8"), "#ffd0e0", "#141a34", STAR,
                        _SUMMIT, (_PEAK,), "#ffffff"),
    "stones": Landscape(("#101624", "#26344a", "#506478"), "#bcd8f0", "#10181e", STAR,
                        None, (_DOLMEN, _MENHIR), "#eaf6f3"),
    "orchard": Landscape(("#161a26", "#3c3c34", "#80663a"), "#ffc870", "#161c10", LANTERN,
                         None, (_COTTAGE, _TREE)),
    "marsh": Landscape(("#0c1a18", "#1e3c2c", "#4c6a34"), "#c8f070", "#0c1a12", FIREFLY,
                       None, (_RUSHES,), "#f0ffd0"),
    "river": Landscape(("#08182c", "#123c58", "#22748a"), "#6fe0f0", "#082032", LANTERN,
                       _BRIDGE, (_TREE, _RUSHES)),
    "clearing": Landscape(("#081726", "#133c49", "#236459"), "#58c99a", "#092228", FIREFLY,
                          None, (_PINE,), "#eaf6f3"),
    "hedges": Landscape(("#0a1424", "#14344a", "#2a6a5c"), "#9ff0b0", "#0a1c1a", FIREFLY,
                        None, (_TOPIARY,), "#eaf6f3", "#5a9c78"),
    "castle": Landscape(("#100e28", "#2a2458", "#584a88"), "#c0a0ff", "#120f24", LANTERN,
                        _CASTLE, (_PINE,), walls="#8c84b8"),
    "arena": Landscape(("#1c0c18", "#481a26", "#8a3428"), "#ff7040", "#1e0e0e", LANTERN,
                       _ARENA, (_CYPRESS,), "#ffb080", "#b8846a"),
    "moor": Landscape(("#0c1018", "#1e2632", "#44505c"), "#c8d4dc", "#0c1014", FIREFLY,
                      None, (_SNAG, _MENHIR), "#d8e0e4", "#7c8c9c"),
    "palace": Landscape(("#140c24", "#3c1c48", "#80404a"), "#ffc94d", "#180c1a", LANTERN,
                        _PALACE, (_CYPRESS, _COLUMN), walls="#b8749a"),
    "night": Landscape(("#0a0e30", "#1a2d6d", "#255090"), "#6fc0ec", "#0c1236", STAR,
                       None, (_PEAK, _CYPRESS)),
}
# fmt: on
