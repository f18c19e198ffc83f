"""A network simplex for the cheapest circulation in a network that grows between solves."""

import numpy as np

from geneloom.core.arrays import Ints
from geneloom.core.kernel import kernel

UNBOUNDED = 2**60
# Rows of `Simplex.arcs` and of `Simplex.tree`.
TAIL, HEAD, COST, CAPACITY, FLOW = range(5)
PARENT, ARC, UPWARD, SIZE, CHILD, NEXT, PREVIOUS = range(7)


class Simplex:
    """A spanning tree from node 0, with a feasible flow.

    A new node hangs on the root by arc 0, which is too dear ever to carry flow. Every node can send
    more flow to the root along the tree, and pivots keep it so, which rules out cycling.
    """

    def __init__(self) -> None:
        self.arcs = np.array([[0], [0], [UNBOUNDED], [UNBOUNDED], [0]])
        self.tree = np.array([[-1, 0, 0, 1, -1, -1, -1]], np.int32)
        #: Each node's cost to the root along the tree, as of the last pivoting.
        self.potential = np.zeros(1, np.int64)

    def add_nodes(self, count: int) -> Ints:
        """Add nodes and return their numbers."""
        nodes = len(self.tree) + np.arange(count)
        if count:
            rows = np.tile(np.array([0, 0, 1, 1, -1, 0, 0], np.int32), (count, 1))
            rows[:, NEXT], rows[:, PREVIOUS] = nodes + 1, nodes - 1
            first = rows[-1, NEXT] = self.tree[0, CHILD]
            rows[0, PREVIOUS], self.tree[0, CHILD] = -1, nodes[0]
            if first >= 0:
                self.tree[first, PREVIOUS] = nodes[-1]
            self.tree[0, SIZE] += count
            self.tree = np.concatenate([self.tree, rows])
            self.potential = np.zeros(len(self.tree), np.int64)
        return nodes

    def add_arcs(
        self, tail: Ints | int, head: Ints | int, cost: Ints | int, capacity: Ints | int = UNBOUNDED
    ) -> Ints:
        """Add arcs without flow and return their numbers."""
        known = self.arcs.shape[1]
        new = np.stack(np.broadcast_arrays(tail, head, cost, capacity, 0))
        self.arcs = np.concatenate([self.arcs, new], axis=1)
        return np.arange(known, self.arcs.shape[1])

    def optimise(self, eligible: Ints | None = None) -> None:
        """Pivot until no eligible arc (by default, no arc) can lower the cost."""
        eligible = np.arange(self.arcs.shape[1]) if eligible is None else eligible
        block = max(int(4 * len(eligible) ** 0.5), 16)
        _pivot(self.arcs, self.tree, self.potential, eligible, block, False)

    def steepest_step(self, eligible: Ints) -> int:
        """Pivot on the best arc until flow moves. Return the gain per unit, or 0 at the optimum."""
        return _pivot(self.arcs, self.tree, self.potential, eligible, len(eligible), True)


@kernel
def _next_below(tree: Ints, node: int, top: int, skipped: int) -> int:
    """The next node of a walk from `top`, parents first, but not below `skipped`; -1 at its end."""
    if tree[node, CHILD] >= 0 and node != skipped:
        return tree[node, CHILD]
    while node != top and tree[node, NEXT] < 0:
        node = tree[node, PARENT]
    return -1 if node == top else tree[node, NEXT]


@kernel
def _settle(arcs: Ints, tree: Ints, potential: Ints) -> None:
    node, potential[0] = tree[0, CHILD], 0
    while node >= 0:
        cost = arcs[COST, tree[node, ARC]]
        potential[node] = potential[tree[node, PARENT]] + (cost if tree[node, UPWARD] else -cost)
        node = _next_below(tree, node, 0, 0)


@kernel
def _pivot(
    arcs: Ints, tree: Ints, potential: Ints, eligible: Ints, block: int, one_step: bool
) -> int:
    """Bring in the best arc of each block of eligible arcs, as long as there is one."""
    _settle(arcs, tree, potential)
    count, place = len(eligible), 0
    while True:
        entering, best, looked = 0, 0, 0
        while looked < count and not entering:
            stop = min(place + block, count)
            for j in range(np.uint64(place), np.uint64(stop)):
                arc = np.uint64(eligible[j])
                gain = potential[np.uint64(arcs[TAIL, arc])] - potential[np.uint64(arcs[HEAD, arc])]
                gain -= arcs[COST, arc]
                gain = -gain if arcs[FLOW, arc] else gain
                if gain > best:
                    entering, best = eligible[j], gain
            looked, place = looked + stop - place, stop % count
        if not entering or (_exchange(arcs, tree, potential, entering) and one_step):
            potential -= potential[0]
            return best


@kernel
def _exchange(arcs: Ints, tree: Ints, potential: Ints, entering: int) -> int:
    """Push all that fits round the cycle of the entering arc, mend the tree, return the amount."""
    rising = arcs[FLOW, entering] == 0
    start = arcs[TAIL if rising else HEAD, entering]
    end = arcs[HEAD if rising else TAIL, entering]
    # The cycle runs from the apex down to `start`, and from `end` up to the apex. Of the arcs that
    # block it, the last in that order leaves the tree.
    amount, leaving, on_start_side = arcs[CAPACITY, entering], 0, False
    down, up = start, end
    while down != up:
        if tree[down, SIZE] < tree[up, SIZE]:
            flow = arcs[FLOW, tree[down, ARC]]
            room = flow if tree[down, UPWARD] else arcs[CAPACITY, tree[down, ARC]] - flow
            if room < amount:
                amount, leaving, on_start_side = room, down, True
            down = tree[down, PARENT]
        else:
            flow = arcs[FLOW, tree[up, ARC]]
            room = arcs[CAPACITY, tree[up, ARC]] - flow if tree[up, UPWARD] else flow
            if room <= amount:
                amount, leaving, on_start_side = room, up, False
            up = tree[up, PARENT]
    if amount:
        arcs[FLOW, entering] += amount if rising else -amount
        for node, push in ((start, -amount), (end, amount)):
            while node != up:
                arcs[FLOW, tree[node, ARC]] += push if tree[node, UPWARD] else -push
                node = tree[node, PARENT]
    if leaving:
        top, parent = (start, end) if on_start_side else (end, start)
        moved = np.int64(tree[leaving, SIZE])
        for node, change in ((np.int64(tree[leaving, PARENT]), -moved), (parent, moved)):
            while node != up:
                tree[node, SIZE] += change
                node = tree[node, PARENT]
        _rehang(tree, leaving, top, parent, entering, arcs[TAIL, entering] == top)
        reduced = arcs[COST, entering] + potential[arcs[HEAD, entering]]
        reduced -= potential[arcs[TAIL, entering]]
        _shift(tree, potential, top, reduced if tree[top, UPWARD] else -reduced)
    return amount


@kernel
def _rehang(tree: Ints, old_top: int, node: int, parent: int, arc: int, upward: bool) -> None:
    """Hang the subtree of `old_top` on `parent` by `node`, turning round the path between them."""
    size = whole = tree[old_top, SIZE]
    while parent != old_top:
        following, previous = tree[node, NEXT], tree[node, PREVIOUS]
        if following >= 0:
            tree[following, PREVIOUS] = previous
        if previous >= 0:
            tree[previous, NEXT] = following
        else:
            tree[tree[node, PARENT], CHILD] = following
        sibling = tree[parent, CHILD]
        if sibling >= 0:
            tree[sibling, PREVIOUS] = node
        tree[parent, CHILD], tree[node, NEXT], tree[node, PREVIOUS] = node, sibling, -1
        tree[node, SIZE], size = size, whole - tree[node, SIZE]
        tree[node, ARC], arc = arc, tree[node, ARC]
        tree[node, UPWARD], upward = upward, not tree[node, UPWARD]
        above, tree[node, PARENT] = tree[node, PARENT], parent
        node, parent = above, node


@kernel
def _shift(tree: Ints, potential: Ints, top: int, amount: int) -> None:
    """Raise the potentials from `top` down or, if those are most, lower all the others."""
    node, skipped = top, 0
    if 2 * tree[top, SIZE] > len(tree) and abs(potential[0] - amount) < UNBOUNDED // 2:
        potential[top] += amount
        node, top, skipped, amount = 0, 0, top, -amount
    while node >= 0:
        potential[node] += amount
        node = _next_below(tree, node, top, skipped)
