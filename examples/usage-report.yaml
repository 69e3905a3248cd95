# Send usage to a dashboard
# Prompt: Each night, send the workspace's usage statistics to our external dashboard through its HTTP API, with a secret token.

format: 1
name: usage-report
description: Feeds a dashboard with the numbers of users, rooms and messages.
env:
  - { name: DASHBOARD_URL, description: "Where the dashboard takes numbers, such as https://stats.example.com/ingest" }
  - { name: DASHBOARD_TOKEN, description: The dashboard's API token }
workflows:
  - name: report_usage
    description: Send today's numbers of users, rooms and messages to the dashboard.
    triggers:
      - type: tool
      - { type: schedule, cron: "0 3 * * *", timeZone: UTC }
    steps:
      - id: statistics
        label: Read the statistics
        type: api_call
        operationId: statistics
        inputMapping: { refresh: true }
      # The statistics also describe the server itself, and that stays here.
      - id: numbers
        label: Pick the numbers
        type: transform
        expression: |
          const { totalUsers, activeUsers, totalRooms, totalMessages } = steps.statistics.result;
          return { time: new Date().toISOString(), totalUsers, activeUsers, totalRooms, totalMessages };
      - id: send
        label: Send them
        type: http
        method: POST
        url: "{{env.DASHBOARD_URL}}"
        headers: { Authorization: "Bearer {{env.DASHBOARD_TOKEN}}" }
        body: "{{steps.numbers.result}}"
    output:
      sent: "{{steps.numbers.result}}"
    examples:
      - args: {}
        answers: { send: { accepted: true } }
        calls: [statistics]
