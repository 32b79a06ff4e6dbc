/** @jsxRuntime classic
 * @jsx View.createElement */
/* @jsxFrag null */
import * as View from "./runtime.js";

export const classic = [<p />, <p key="k" {...{ a: 1 }}>text {...[1, 2]}<br /></p>, <>a</>];
