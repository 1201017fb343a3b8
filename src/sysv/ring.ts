/** Doubly linked rings. The event list has one of notices and one of keys. */

export interface Linked<Node> {
  left: Node;
  right: Node;
}

/** Makes a node a ring of one. A ring has no ends, so nothing below needs a special case. */
export function ring<Node extends Linked<Node>>(node: Node): Node {
  node.left = node;
  node.right = node;
  return node;
}

/** Links `node` in to the left of `place`. */
export function insert_before<Node extends Linked<Node>>(place: Node, node: Node): void {
  node.left = place.left;
  node.right = place;
  place.left.right = node;
  place.left = node;
}

/** Takes `node` out. It keeps its own links, so a walk can go on from it. */
export function unlink<Node extends Linked<Node>>(node: Node): void {
  node.left.right = node.right;
  node.right.left = node.left;
}
