/** Makes elements. Their text is never read as HTML. */

export function createElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function createButton(label: string, title: string, onclick: () => void): HTMLButtonElement {
  return createElement("button", { type: "button", title, onclick }, label);
}
