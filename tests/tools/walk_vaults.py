"""Walks the maps that docs/examples/vault.c prints: walk_vaults.py COUNT <MAPS"""
import sys

HEIGHT = 20


def reached(rows, blocked):
    """The characters that can be walked to from the start, past none of those blocked."""
    cells = {(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}
    seen = {at for at, cell in cells.items() if cell == "<"}
    queue = list(seen)
    for x, y in queue:
        for at in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if at not in seen and cells[at] not in " #" + blocked:
                seen.add(at)
                queue.append(at)
    return "".join(cells[at] for at in seen)


lines = sys.stdin.read().splitlines()
assert len(lines) == HEIGHT * int(sys.argv[1])
for top in range(0, len(lines), HEIGHT):
    rows = lines[top : top + HEIGHT]
    locked, unlocked = reached(rows, "L"), reached(rows, "")
    picture = "\n" + "\n".join(rows)
    assert "k" in locked and "D" not in locked and ">" not in locked, picture
    assert [unlocked.count(cell) for cell in "<>LkDg$"] == [1, 1, 1, 1, 1, 3, 2], picture
