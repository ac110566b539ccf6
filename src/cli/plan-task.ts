/** Plans a calendar, with the planner's searches shared among threads. */
import { type Almanac, wholeLexiconOf } from "../languages/almanac.ts";
import { type Filled, fillOrder, type Order } from "../play/plan/order.ts";
import { type Brief, type Plan, planCalendar } from "../play/plan/plan.ts";
import type { Task } from "./task.ts";
import { runInOrder } from "./threads.ts";

const planTask: Task<Almanac, Order, Filled> = {
  module: "plan-task.js",
  prepare: (almanac) => (order) => fillOrder(wholeLexiconOf(almanac), order),
};
export default planTask;

export function planInThreads(almanac: Almanac, brief: Brief, threads?: number): Promise<Plan> {
  return planCalendar(almanac, {
    ...brief,
    fillAll: (orders) => runInOrder(planTask, almanac, orders, threads),
  });
}
