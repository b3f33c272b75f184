/** The chapters under the board, with the stars won. */
import { find } from "../../dom";
import { MOST_STARS } from "../../storage/level-stars";
import { todaysAddress } from "./daily";

export class LevelMap {
  private readonly daily: HTMLElement;

  constructor(private readonly map: HTMLElement) {
    this.daily = find(map, ".level-daily a");
  }

  /** `current` is the key of the level on screen. */
  show(stars: Record<string, number>, current: string | undefined, offersDaily: boolean): void {
    this.daily.dataset.starsKey = todaysAddress();
    this.daily.hidden = !offersDaily;
    find(this.map, ".level-later").hidden = offersDaily;
    for (const link of this.map.querySelectorAll("a")) {
      const { starsKey = "" } = link.dataset;
      showStars(link, stars[starsKey] ?? 0);
      link.setAttribute("aria-current", String(starsKey === current));
    }
  }
}

export function showStars(parent: Element, count: number): void {
  const stars = find(parent, ".stars");
  stars.dataset.count = String(count);
  const label = `${count} étoile${count > 1 ? "s" : ""} sur ${MOST_STARS}`;
  stars.setAttribute("aria-label", count ? label : "pas encore gagné");
}
