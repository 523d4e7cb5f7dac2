"""Draws the planner's curves."""

import math

LEFT, TOP, WIDTH, HEIGHT = 60, 20, 420, 240
COLOURS = ("#0072b2", "#d55e00", "#777777")


def efficiency_by_trials(curves: dict[str, dict[int, float]]) -> str:
    """An SVG. Every curve has the same trials."""
    trials = sorted(next(iter(curves.values())))
    lowest = math.floor(50 * min(min(curve.values()) for curve in curves.values()))

    def x(count: int) -> int:
        return round(LEFT + WIDTH * math.log(count / trials[0], trials[-1] / trials[0]))

    def y(efficiency: float) -> int:
        return round(TOP + HEIGHT * (1 - efficiency) / (1 - lowest / 50))

    def text(left: int, top: int, words: object, anchor: str, colour: str = "#222") -> str:
        return (
            f'<text x="{left}" y="{top + 4}" text-anchor="{anchor}" fill="{colour}">{words}</text>'
        )

    parts = ['<rect width="100%" height="100%" fill="white"/>']
    for level in (step / 50 for step in range(lowest, 51)):
        parts.append(f'<path d="M{LEFT} {y(level)}h{WIDTH}" stroke="#ddd"/>')
        parts.append(text(LEFT - 8, y(level), f"{level:.2f}", "end"))
    parts += [text(x(count), TOP + HEIGHT + 16, count, "middle") for count in trials]
    parts.append(text(LEFT + WIDTH // 2, TOP + HEIGHT + 36, "efficiency by trials", "middle"))
    for row, ((name, curve), colour) in enumerate(zip(curves.items(), COLOURS, strict=True)):
        points = " ".join(f"{x(count)},{y(curve[count])}" for count in trials)
        parts.append(
            f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>'
        )
        parts.append(text(LEFT + WIDTH, TOP + HEIGHT - 50 + 18 * row, name, "end", colour))
    size = f'width="{LEFT + WIDTH + 30}" height="{TOP + HEIGHT + 50}"'
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">'
    )
    return "\n".join((opening, *parts, "</svg>\n"))
