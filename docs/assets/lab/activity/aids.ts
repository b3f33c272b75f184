/** A step's hints and solution. They are fetched only if the activity shows them. */
import { create, find, setText } from "../dom";
import type { ExerciseTexts } from "../python/protocol";
import type { Page } from "./kinds/kind";

/** Written by site_hooks/activities.py, so its markup is the site's own. */
interface Aid {
  html: string;
  mistakes?: ExerciseTexts["mistakes"];
}

const FOLDER = new URL("../../activite/aids/", import.meta.url);
const MISSING = {
  hints: "Les indices n’ont pas pu être téléchargés.",
  solution: "La solution n’a pas pu être téléchargée.",
};

export function addAid(
  section: HTMLElement,
  stem: string,
  sort: keyof typeof MISSING,
  page: Page,
  onShown?: (aid: Aid, box: HTMLElement) => void,
): void {
  const box = section.appendChild(create("div"));

  async function fill(): Promise<void> {
    const aid: Aid | undefined = await fetch(`${FOLDER}${stem}-${sort}.json`)
      .then((response) => response.json())
      .catch(() => undefined);
    if (aid) {
      box.innerHTML = aid.html;
      onShown?.(aid, box);
    } else {
      box.replaceChildren(page.clone("missing-aid"));
      setText(find(box, "span"), MISSING[sort]);
      find(box, "button").addEventListener("click", fill);
    }
  }

  fill();
}
