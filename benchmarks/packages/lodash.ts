// lodash preparing a shop's reports, with its collection, object and string functions.
import _ from "lodash";

interface Order {
  id: number;
  title: string;
  status: string;
  customer: { id: number; name: string; address: { city: string; zip: number } };
  lines: { sku: string; quantity: number; price: number }[];
  tags: string[];
}

let seed = 17;
const random = (n: number) => (seed = (seed * 48271) % 2147483647) % n;
const pick = <T>(items: T[]) => items[random(items.length)];
const words = ["red", "steel", "garden", "crème", "table", "lamp", "XL", "outdoor", "set", "<new>"];
const cities = ["Lisbon", "Zürich", "Osaka", "Lagos", "Quito", "Perth"];

function makeOrder(id: number): Order {
  const customer = random(300);
  const address = { city: cities[customer % cities.length], zip: 1000 + customer };
  return {
    id,
    title: _.times(2 + random(4), () => pick(words)).join(" "),
    status: pick(["open", "paid", "paid", "shipped", "returned"]),
    customer: { id: customer, name: `customer ${customer}`, address },
    lines: _.times(1 + random(4), () => ({
      sku: `sku-${random(400)}`,
      quantity: 1 + random(5),
      price: 100 + random(9000),
    })),
    tags: _.times(random(4), () => pick(words)),
  };
}
const total = (order: Order) => _.sumBy(order.lines, (line) => line.quantity * line.price);

function summarise(orders: Order[]): unknown {
  const [paid, unpaid] = _.partition(orders, { status: "paid" });
  const skus = (some: Order[]) => _.uniq(_.map(_.flatMap(some, "lines"), "sku"));
  return {
    byCity: _.mapValues(_.groupBy(paid, "customer.address.city"), (some) => _.sumBy(some, total)),
    statuses: _.countBy(orders, "status"),
    largest: _.map(_.take(_.orderBy(orders, [total, "id"], ["desc", "asc"]), 10), "id"),
    customers: _.size(_.keyBy(_.uniqBy(orders, "customer.id"), "customer.name")),
    neverPaid: _.difference(skus(unpaid), skus(paid)),
    pages: _.chunk(orders, 200).map((page) => _.maxBy(page, total)?.id),
    tags: _(orders).flatMap("tags").countBy().toPairs().sortBy([1, 0]).takeRight(3).value(),
  };
}

function revise(order: Order): unknown {
  const draft = _.cloneDeep(order);
  if (order.id % 3 === 0) _.set(draft, "lines[0].quantity", 9);
  const settings = _.merge({}, { notify: { mail: true } }, { notify: { text: order.id % 2 } });
  return _.defaults(_.pick(draft, ["id", "status"]), settings, {
    changed: !_.isEqual(draft, order),
    zip: _.get(draft, "customer.address.zip"),
    customer: _.omit(draft.customer, "address"),
  });
}

function label({ id, title }: Order): string {
  const heading = _.escape(_.truncate(_.startCase(title), { length: 24 }));
  return `${_.padStart(String(id), 6, "0")} ${_.kebabCase(title)} ${_.camelCase(title)} ${heading}`;
}

let checksum = 0;
function absorb(text: string): void {
  for (let i = 0; i < text.length; i++)
    checksum = (Math.imul(checksum, 31) + text.charCodeAt(i)) | 0;
}

const DAYS = 30;
for (let day = 0; day < DAYS; day++) {
  const orders = _.times(3000, makeOrder);
  const recent = _.takeRight(orders, 600);
  absorb(JSON.stringify(summarise(orders)));
  absorb(JSON.stringify(recent.map(revise)));
  absorb(recent.map(label).join("\n"));
}
console.log(checksum);
