import fs from "node:fs";
export const files = fs;
