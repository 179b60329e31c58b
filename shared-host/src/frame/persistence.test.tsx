import { create } from 'zustand';
import { useSelections } from '../selections';
import { persistSelections } from './persistence';

test('selections are saved at most once a second, and a save that is waiting does not outlive a logout', () => {
  jest.useFakeTimers();
  const setItem = jest.spyOn(Storage.prototype, 'setItem');
  const useState = create(() => ({ status: 'signedIn', subject: '7' }));
  persistSelections({ useState });

  for (let teamId = 1; teamId <= 20; teamId += 1) {
    useSelections.setState({ teamId });
    jest.advanceTimersByTime(100);
  }
  expect(setItem).toHaveBeenCalledTimes(2);
  expect(JSON.parse(localStorage['ajour.state.7']).teamId).toBe(20);

  useSelections.setState({ teamId: 21 });
  useState.setState({ status: 'signedOut' });
  jest.advanceTimersByTime(2000);
  expect(Object.keys(localStorage)).toEqual([]);
});
