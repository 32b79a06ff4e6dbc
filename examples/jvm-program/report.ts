// Uses Gson from Maven Central, and the JDK's own dates.
import { GsonBuilder, JsonObject, JsonParser } from "java:com.google.gson";
import { LocalDate } from "java:java.time";

const orders = JsonParser.parseString(
  `[
  { "id": 9007199254740993, "day": "2024-02-28", "days": 2 },
  { "id": 9007199254740995, "day": "2024-12-30", "days": 3 }
]`,
).getAsJsonArray();

const due = new JsonObject();
for (const element of orders) {
  const order = element.getAsJsonObject();
  const day = LocalDate.parse(order.get("day").getAsString()).plusDays(
    order.get("days").getAsInt(),
  );
  // A long is a bigint, so these ids keep their last digits.
  due.addProperty(`${order.get("id").getAsLong()}`, `${day}, a ${day.getDayOfWeek()}`);
}
console.log(new GsonBuilder().setPrettyPrinting().create().toJson(due));
