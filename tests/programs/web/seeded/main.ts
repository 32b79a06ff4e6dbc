import "./buffer.ts";
import "./url.ts";
import "./locales.ts";
import "./errors.ts";
