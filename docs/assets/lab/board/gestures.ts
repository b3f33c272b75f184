/** Turns taps, drags and key presses on the pegs into calls that name pegs. */
import { prefersStillness } from "../dom";
import type { Board } from "./board";

export interface Gestures {
  tap(peg: number, byHandle: boolean): void;
  /** A drag has begun on this peg. */
  grab(peg: number, byHandle: boolean): void;
  /** It has ended over this peg, or over none. */
  drop(peg: number | undefined): void;
  /** The element that should follow the pointer, once there is one. */
  heldDisc(): HTMLElement | undefined;
}

const DRAG_THRESHOLD_PX = 8;
const DROP_MARGIN_PX = 60;
const SWIPE_MS = 500;
const SWIPE_PX = 48;

interface Press {
  id: number;
  peg: number;
  byHandle: boolean;
  x: number;
  y: number;
  time: number;
  dragging: boolean;
}

/**
 * How far to scroll, or 0. Lifting a disc and scrolling begin alike, so the browser is not left to
 * choose: a stroke is a scroll if it ends quickly, straight above or below its start.
 */
function swipedDistance(press: Press, end: PointerEvent): number {
  const [across, up] = [Math.abs(end.clientX - press.x), press.y - end.clientY];
  const isQuick = end.pointerType === "touch" && end.timeStamp - press.time < SWIPE_MS;
  const isStraight = Math.abs(up) > Math.max(SWIPE_PX, 3 * across);
  return end.type === "pointerup" && isQuick && isStraight ? up : 0;
}

/** `handles`, one for each peg, are other elements from which it can be tapped or dragged. */
export function listenToPegs(
  board: Board,
  gestures: Gestures,
  handles: HTMLElement[] = [],
  signal?: AbortSignal,
): void {
  const { element } = board;
  const pegOf = ({ target, currentTarget }: Event) =>
    (currentTarget === element ? board.pegs : handles).findIndex((peg) =>
      peg.contains(target as Node),
    );
  const listen = <Type extends "pointerdown" | "click">(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => {
    for (const each of [element, ...handles]) each.addEventListener(type, listener);
  };
  let press: Press | undefined;
  let carried: HTMLElement | undefined;
  let wasDragged = false;

  function pegUnder({ clientX, clientY }: PointerEvent): number | undefined {
    const box = element.getBoundingClientRect();
    const outside = Math.max(
      ...[box.left - clientX, clientX - box.right, box.top - clientY, clientY - box.bottom],
    );
    if (outside > DROP_MARGIN_PX) return undefined;
    const column = Math.floor(((clientX - box.left) / box.width) * board.pegs.length);
    return Math.min(Math.max(column, 0), board.pegs.length - 1);
  }

  function carry(disc: HTMLElement | undefined, event?: PointerEvent): void {
    if (carried !== disc) carried?.setAttribute("data-dropped", "");
    carried = disc;
    if (!disc || !event) return;
    for (const animation of disc.getAnimations()) animation.cancel();
    disc.style.transform = "";
    const { left, top, width, height } = disc.getBoundingClientRect();
    const [x, y] = [event.clientX - left - width / 2, event.clientY - top - height / 2];
    disc.style.transform = `translate(${x}px, ${y}px)`;
  }

  function release(event: PointerEvent): void {
    if (press?.id !== event.pointerId) return;
    const scrolled = swipedDistance(press, event);
    wasDragged = press.dragging;
    press = undefined;
    carry(undefined);
    if (!wasDragged) return;
    gestures.drop(event.type === "pointerup" && !scrolled ? pegUnder(event) : undefined);
    if (scrolled) scrollBy({ top: scrolled, behavior: prefersStillness() ? "auto" : "smooth" });
  }

  listen("pointerdown", (event) => {
    wasDragged = false;
    const peg = pegOf(event);
    if (peg < 0 || event.button !== 0 || press?.dragging) return;
    const byHandle = event.currentTarget !== element;
    press = {
      id: event.pointerId,
      peg,
      byHandle,
      x: event.clientX,
      y: event.clientY,
      time: event.timeStamp,
      dragging: false,
    };
  });
  function follow(event: PointerEvent): void {
    if (press?.id !== event.pointerId) return;
    const travelled = Math.hypot(event.clientX - press.x, event.clientY - press.y);
    // A finger that rolls on its peg is still tapping it.
    const threshold = DRAG_THRESHOLD_PX * (event.pointerType === "mouse" ? 1 : 2);
    if (!press.dragging && travelled > threshold) {
      const isVertical = Math.abs(event.clientY - press.y) > Math.abs(event.clientX - press.x);
      const grip = board.pegs[press.peg]?.querySelector<HTMLElement>(".peg-grip");
      const isSwipe = grip?.hidden || (isVertical && event.target !== grip);
      if (event.pointerType !== "mouse" && isSwipe && !press.byHandle) {
        press = undefined;
        return;
      }
      press.dragging = true;
      gestures.grab(press.peg, press.byHandle);
    }
    if (press.dragging) carry(gestures.heldDisc(), event);
  }
  window.addEventListener("pointermove", follow, { signal });
  window.addEventListener("pointerup", release, { signal });
  window.addEventListener("pointercancel", release, { signal });
  // Taps, Enter, Space and screen readers all click. So does the end of a short drag.
  listen("click", (event) => {
    const peg = pegOf(event);
    if (peg >= 0 && !(wasDragged && event.detail > 0))
      gestures.tap(peg, event.currentTarget !== element);
    wasDragged = false;
  });
}
