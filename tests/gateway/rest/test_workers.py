import asyncio
import threading

from gateway.rest.workers import THREADS_PER_LANE, Lane, Workers


def test_work_keeps_its_turn_until_it_ends_though_its_request_has_given_up():
    """Otherwise requests that time out on a silent store would start ever more threads."""
    begun, may_end = threading.Semaphore(0), threading.Event()

    def work():
        begun.release()
        may_end.wait(60)

    async def give_up():
        workers = Workers()
        requests = [asyncio.create_task(workers.do(Lane.QUERY, work)) for _ in range(THREADS_PER_LANE)]
        for _ in requests:
            await asyncio.to_thread(begun.acquire)
        for request in requests:
            request.cancel()
        await asyncio.wait(requests)
        had_room = workers.has_room(Lane.QUERY)
        may_end.set()
        together = threading.Barrier(THREADS_PER_LANE, timeout=60)
        return had_room, await asyncio.gather(*(workers.do(Lane.QUERY, together.wait) for _ in requests))

    had_room, places = asyncio.run(give_up())
    assert not had_room and sorted(places) == list(range(THREADS_PER_LANE))
