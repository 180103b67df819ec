// The dialog for piles and rules. The game in hand stays until the new one is solved.
import { search } from "./client";
import { byId } from "./dom";
import { sentence } from "./draw";
import type { Engine, Setup, Table } from "./protocol";

export const editor = byId<HTMLDialogElement>("editor");
const form = byId<HTMLFormElement>("setup");

/** A link may hold a comment, as a file may, but in a field it would silently drop piles. */
const noComments = { error: "the piles hold a #, which is no pile's size" };

function report(solving: boolean, objection = ""): void {
  editor.setAttribute("aria-busy", `${solving}`);
  byId("wait").textContent = solving ? "Solving…" : "";
  byId("objection").textContent = objection && sentence(objection);
}

export function openEditor(engine: Engine, current: Setup, start: (table: Table) => void): void {
  for (const field of form.querySelectorAll<HTMLInputElement>("[name]")) {
    field.value = current[field.name as keyof Setup];
  }
  let wanted: Table | undefined;
  form.onsubmit = (event) => {
    event.preventDefault();
    const fields = [...new FormData(form)].map(([name, value]) => [name, `${value}`.trim()]);
    const typed: Setup = { ...current, ...Object.fromEntries(fields), moves: "" };
    const table = typed.piles.includes("#") ? noComments : engine.lay(typed);
    wanted = "error" in table ? undefined : table;
    if ("error" in table) return report(false, table.error);
    report(true);
    search(table.setup, (answer) => {
      if (!editor.open || wanted !== table) return;
      if ("error" in answer) return report(false, answer.error);
      editor.close();
      start(table);
    });
  };
  form.oninput = () => {
    if (wanted) report(false);
    wanted = undefined;
  };
  byId("cancel").onclick = () => editor.close();
  report(false);
  editor.showModal();
}
