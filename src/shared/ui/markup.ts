/** Text that stays text between the tags of SVG or HTML. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}
