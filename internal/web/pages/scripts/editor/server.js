// Requests to the editor's own link, and what the page was given about it.

import { dataOf, find } from "../dom.js";

/** @import { Attributes } from "./plan.js" */

/**
 * @typedef {{ name: string, type: string, description: string, choices?: string[], default?: any, isUsual: boolean }} Field
 * @typedef {{ name: string, description: string, fields: string[], isFormation: boolean, typical: Attributes | null }} Kind
 */
/**
 * What the ruleset declares, as design.Declarations describes.
 * @typedef {object} Rules
 * @property {string} title
 * @property {Record<string, Field[]>} fields by sort
 * @property {Kind[]} kinds
 * @property {string} parent
 * @property {string} turnsIn
 * @property {Record<string, { path: string, fill: string, stroke: string, wash: string }>} signs
 */

/** @type {{ rules: Rules, key: string, token: string, base: string, mostMB: number }} */
export const given = dataOf(find("#given"));
export const { rules } = given;

/** An answer that is not what was asked for. Its status is 0 if none came, or if it is worth asking again. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * Asks for something, with a form if there are any fields. It throws only a Refusal.
 * @param {string} address below the link
 * @param {Record<string, unknown>} [fields] any that is neither a text nor a file is sent as JSON
 * @returns {Promise<any>}
 */
export async function request(address, fields) {
  const body = new FormData();
  for (const [name, value] of [["token", given.token], ...Object.entries(fields ?? {})]) {
    body.append(name, typeof value === "string" || value instanceof Blob ? value : JSON.stringify(value));
  }
  let answer;
  let text;
  try {
    answer = await fetch(given.base + address, fields && { method: "POST", body });
    text = await answer.text();
  } catch {
    throw new Refusal("Warden cannot be reached. Is it still running?", 0);
  }
  if (answer.ok) return JSON.parse(text);
  if (answer.status === 404) text = "This link no longer works. Open the one that Warden gives now.";
  throw new Refusal(text.trim(), answer.status === 429 || answer.status > 500 ? 0 : answer.status);
}

/** Makes the id by which the server knows a request that it has had before. */
export function newID() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
