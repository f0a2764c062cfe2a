// The audit runs this in a page, to measure it. It is never served.
() => {
    const faults = [], styles = new Map();
    const style = e => styles.get(e) ?? styles.set(e, getComputedStyle(e)).get(e);
    const name = e => e.id ? "#" + e.id : `${e.localName} ${(e.textContent || e.value || "").trim().slice(0, 30)}`;
    const around = e => e && e != document.body ? [e, ...around(e.parentElement)] : [];
    const isSeen = e => around(e).every(up => !style(up).clipPath.includes("50%"))
        && e.checkVisibility({opacityProperty: !e.labels?.length, visibilityProperty: true});
    const shared = (a, b) => ({
        left: Math.max(a.left, b.left), right: Math.min(a.right, b.right),
        top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom),
    });
    const hasArea = box => box.right - box.left > 2 && box.bottom - box.top > 2;
    const clippers = e => around(e).filter(up => style(up).overflowX != "visible" || style(up).contain == "paint");
    const inView = (e, box) =>
        clippers(e).reduce((box, up) => shared(box, up.getBoundingClientRect()), box);

    // The marks slide under their column of names on purpose, so wind them back to the oldest.
    for (const e of document.querySelectorAll(".newest-in-view")) e.scrollLeft = -e.scrollWidth;

    // Each line of text, less the space above and below its letters. A button or a board is one box.
    const printed = [], range = document.createRange();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let node; node = walker.nextNode();) {
        const e = node.parentElement;
        if (!node.data.trim() || e.closest(".board, svg, textarea, select") || !isSeen(e)) continue;
        range.selectNodeContents(node);
        for (const {left, right, top, bottom, height} of range.getClientRects()) {
            const line = {left, right, top: top + height / 4, bottom: bottom - height / 4};
            if (!hasArea(line)) continue;
            const first = clippers(e)[0], kept = first && shared(line, first.getBoundingClientRect());
            const scrolls = first && /auto|scroll/.test(style(first).overflowX);
            const isCut = first ? Object.keys(line).some(side => Math.abs(line[side] - kept[side]) > 2)
                : left + scrollX < -2 || line.top + scrollY < -2;
            if (isCut && !scrolls) faults.push(["is cut off", name(e)]);
            printed.push([e, inView(e, line)]);
        }
    }
    for (const e of document.querySelectorAll(".board, [type=submit]:not(.board *), [type=text]")) {
        if (!isSeen(e)) continue;
        printed.push([e, inView(e.parentElement, e.getBoundingClientRect())]);
        if (e.type == "submit" && e.scrollWidth > e.clientWidth + 2) faults.push(["is cut off", name(e)]);
    }
    printed.forEach(([a, box], place) => {
        for (const [b, other] of printed.slice(place + 1)) {
            if (hasArea(shared(box, other)) && !a.contains(b) && !b.contains(a))
                faults.push(["is overprinted", name(a), name(b)]);
        }
    });

    // Of a board's cells, the first and the last in view stand for the rest.
    const cells = [...document.querySelectorAll(".board")].flatMap(board => {
        const view = inView(board, board.getBoundingClientRect());
        const whole = [...board.querySelectorAll("td:has(input)")].filter(cell => {
            const box = cell.getBoundingClientRect();
            return box.left >= view.left + 18 && box.top >= view.top + 16
                && box.right <= view.right && box.bottom <= view.bottom;
        });
        return whole.length ? [whole[0], whole.at(-1)] : [];
    });
    const controls = ":is(a[href], button, input, select, textarea, summary, label[for]):not(.board *)";
    for (const e of [...cells, ...document.querySelectorAll(controls)]) {
        const isForKeyboard = style(e).opacity == "0" && style(e).pointerEvents == "none";
        if (isForKeyboard || !isSeen(e) || !hasArea(e.getBoundingClientRect())) continue;
        e.scrollIntoView({block: "center", inline: "nearest"});
        const box = [...e.getClientRects()].find(hasArea) ?? e.getBoundingClientRect();
        const view = inView(e.parentElement, box);
        for (const [across, down] of [[0.5, 0.5], [0.2, 0.25], [0.8, 0.75]]) {
            const {left, right, top, bottom} = hasArea(view) ? view : box;
            const hit = document.elementFromPoint(left + (right - left) * across, top + (bottom - top) * down);
            if (e.contains(hit) || hit?.closest("label")?.control == e) continue;
            faults.push(["cannot be clicked", name(e), hit ? "under " + name(hit) : "off the screen"]);
            break;
        }
    }
    for (const e of document.querySelectorAll("html, .talk")) e.scrollTo(0, 0);
    return faults;
}
