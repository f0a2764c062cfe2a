// The audit runs this in a page, to find text under 24 pixels. It is never served.
() => {
    const found = new Set();
    const isHidden = e => e && (getComputedStyle(e).clipPath.includes("50%") || isHidden(e.parentElement));
    for (const e of document.querySelectorAll("main *:not(svg *)")) {
        if (!e.checkVisibility({opacityProperty: true, visibilityProperty: true}) || isHidden(e)) continue;
        const own = [...e.childNodes].filter(node => node.nodeType == Node.TEXT_NODE);
        for (const part of [null, "::before", "::after"]) {
            const style = getComputedStyle(e, part), size = parseFloat(style.fontSize);
            const text = part ? style.content.match(/^"(.*?)"/)?.[1] ?? "" : own.map(node => node.data).join("");
            const isUnseen = !size || style.color == "rgba(0, 0, 0, 0)" || style.display == "none";
            if (text.trim() && !isUnseen && size < 24)
                found.add(`${size} px: ${e.localName}.${e.className}${part ?? ""} ${text.trim().slice(0, 30)}`);
        }
    }
    return [...found];
}
