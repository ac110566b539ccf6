/** Does the planner's searches, in any thread. */
import { type Almanac, lexiconOf } from "../languages/almanac.ts";
import { type Filled, fillOrder, type Order } from "../play/plan/order.ts";
import type { Task } from "./task.ts";

const planTask: Task<Almanac, Order, Filled> = {
  module: import.meta.url,
  prepare: (almanac) => (order) => fillOrder(lexiconOf(almanac), order),
};
export default planTask;
